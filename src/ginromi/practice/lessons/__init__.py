"""The lessons: rules of thumb, their check by the engine, and the puzzles that teach them."""
