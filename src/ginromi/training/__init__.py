"""Self-play: the engine plays, and JAX improves the policy by PPO. Needs the extra `train`."""
