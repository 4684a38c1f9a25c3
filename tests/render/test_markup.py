"""Text stays text however it is put into HTML."""

import json

import pytest

from scopa_cli.render.layout.markup import Html, as_data, filled, in_lines, joined, prose, tag

NAME = '<b>"Ada"\N{RIGHT-TO-LEFT OVERRIDE}'
AS_TEXT = r"&lt;b&gt;&#34;Ada&#34;\u202e"


@pytest.mark.parametrize(
    ("made", "around"),
    [
        (tag("p", NAME), "<p>{}</p>"),
        (tag("p", tag("i"), NAME), "<p><i></i>{}</p>"),
        (tag("input", aria_label=NAME), '<input aria-label="{}">'),
        (tag("i") + NAME, "<i></i>{}"),
        (NAME + tag("i"), "{}<i></i>"),
        (joined([NAME, Html("<hr>")]), "{}<hr>"),
        (in_lines([NAME, Html("<hr>")]), "{}\n<hr>"),
        (prose(f"{NAME} 11-7"), '{} <span class="score">11-7</span>'),
        (filled("<p>$name$rule", name=NAME, rule=Html("<hr>")), "<p>{}<hr>"),
    ],
)
def test_only_what_is_marked_is_markup(made, around):
    assert str(made) == around.format(AS_TEXT)


def test_data_cannot_end_its_script():
    data = str(as_data({"name": "</script>"}))
    assert ("<" in data, json.loads(data)) == (False, {"name": "</script>"})
