from tests.app.conftest import one_thread_and_seeded_shuffles, pytest_pyfunc_call

__all__ = ["one_thread_and_seeded_shuffles", "pytest_pyfunc_call"]
