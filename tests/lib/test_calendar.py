from datetime import date, timedelta

import pytest

from tapdeck import calendar


def test_every_day_to_2099_equals_the_standard_library():
    for day in range(calendar.LAST_DAY + 1):
        true = date(1970, 1, 1) + timedelta(day)
        assert calendar.date_of(day) == (true.year, true.month, true.day)
        assert calendar.parse_day(true.isoformat()) == day
        assert calendar.weekday(day) == true.weekday()
    assert calendar.format_day(calendar.LAST_DAY) == "2099-12-31"


@pytest.mark.parametrize(
    ("text", "cause"),
    [
        ("2027-02-29", "no 2027-02-29"),
        ("2026-13-01", "no 2026-13-01"),
        ("24/10/2026", "looks like"),
        ("２０２６-10-24", "looks like"),
        ("1969-12-31", "1970 to 2099"),
    ],
)
def test_a_bad_date_names_its_cause(text, cause):
    with pytest.raises(ValueError, match=cause):
        calendar.parse_day(text)
