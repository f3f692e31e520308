"""A short run of `benchmarks/fuzz.py`, which raises on what it finds."""

from benchmarks.fuzz import Fuzzer


def test_the_parsers_read_or_refuse_whatever_they_are_given():
    fuzzer = Fuzzer(examples=200)
    fuzzer.cards()
    fuzzer.records()
    assert {*fuzzer.tally} == {"cards read", "cards refused", "records read", "records refused"}


def test_no_request_crashes_the_server_or_changes_a_strangers_table(server):
    fuzzer = Fuzzer(examples=12)
    fuzzer.server(server)
    assert min(fuzzer.tally[each] for each in ("answers 2xx", "answers 4xx")) > 30
