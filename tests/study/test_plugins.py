"""A user's own Python files: what they add, what reruns, and how their faults are told."""

import re
import sys
from importlib import import_module, invalidate_caches
from pathlib import Path

import numpy as np
import pytest
import yaml
from snakemake.utils import update_config

from nouncoref import InputError, Nouns, Split, describe_mentions, new_system, read_corpus
from nouncoref.clusters.sources.source import Materials, Question, load_source
from nouncoref.pairs.conditions import FEATURE_SETS
from nouncoref.pairs.features import FEATURES
from nouncoref.plugins import offers
from nouncoref.plugins.faults import located
from nouncoref.plugins.features import load
from nouncoref.plugins.index import Plugin, enter, make_importable
from nouncoref.plugins.survey import survey
from nouncoref.resolve.predictions import Predictions
from nouncoref.study import plugins as of_study
from nouncoref.study.code import module_digest
from nouncoref.study.messages import closing_message
from nouncoref.study.plan import Study
from nouncoref.study.plugins import Plugins
from studies import GOLD, ROOT, TINY, recipe, write_study

START = "from nouncoref import Similarity, System, condition, feature, source, system\n"
RESOLVER = "@system('mine')\nclass Mine(System):\n    def predict(self, document): {}\n"
SOURCE = "@source('mine')\nclass Mine(Similarity):\n    def similarity(self, a, b): return {}\n"


@pytest.fixture(autouse=True)
def leaves_no_trace(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    monkeypatch.setattr(sys, "path", list(sys.path))
    yield
    Plugins([])
    offers.OFFERS.clear()
    for name in [name for name, entry in FEATURES.items() if entry.function.__module__ == "idea"]:
        del FEATURES[name]
    sys.modules.pop("idea", None)


def write(code, name="idea.py"):
    Path(name).write_text(START + code)
    invalidate_caches()
    return [Plugin(name, [name])]


def study(**changes):
    update_config(config := yaml.safe_load((ROOT / "config.yaml").read_text()), TINY | changes)
    write_study(Path())
    return Study(config)


def test_a_study_runs_what_is_offered_names_what_is_left_aside_and_imports_nothing():
    Path("ideas").mkdir()
    Path("ideas/my idea.py").write_bytes(recipe("# idea.py").replace("\n", "\r\n").encode("utf-8-sig"))
    write("@feature\ndef idle(m, i, j): ...\n" + SOURCE.format(1) + RESOLVER.format("..."), "more.py")
    own = study(plugins=["ideas/my idea.py", "more.py"], knowledge={"sources": [{"name": "mine"}]})
    assert {"document/same_ending", "document/same_head"} < {run.name for run in own.runs.default()}
    assert own.plugins.modules_of(["same_head", "same_ending"]) == ["my idea"] and "my idea" not in sys.modules
    assert re.findall(r"The (\w+ \w+) of more.py is not", closing_message(own)) == ["feature idle", "resolver mine"]
    with pytest.raises(InputError, match="names no condition `same_ending`"):
        study(contrasts=[["same_ending", "same_head"]])
    assert "same_ending" not in FEATURE_SETS


@pytest.mark.parametrize(
    ("file", "addition", "counts"),
    [
        ("idea.py", "x = 1", True),
        ("idea.py", "# a remark", False),
        ("tools/deep.py", "x = 1", True),
        ("data/words.txt", "more", True),
        ("other.py", "x = 1", False),
    ],
)
def test_an_edit_counts_for_the_plugin_that_depends_on_it(monkeypatch, file, addition, counts):
    monkeypatch.setattr(of_study, "_surveyed", lambda *_: None)
    files = {"idea.py": "def f():\n    import helper\n", "helper.py": "from tools import deep\nREADS = ['data']\n"}
    for name, text in (files | dict.fromkeys(["tools/deep.py", "data/words.txt", "other.py"], "")).items():
        Path(name).parent.mkdir(exist_ok=True)
        Path(name).write_text(text)

    def digests():
        assert len(Plugins(["idea.py", "other.py"]).files["idea.py"].paths) == 4
        return module_digest("idea"), module_digest("nouncoref.pairs.meaning")

    before = digests()
    Path(file).write_text(Path(file).read_text() + addition)
    assert [new != old for new, old in zip(digests(), before, strict=True)] == [counts, False]


@pytest.mark.parametrize(
    ("content", "message"),
    [
        (b"x = 1\ndef f(:\n", "idea.py:2: SyntaxError"),
        (b"if 1:\n\tx = 1\n        y = 1\n", "idea.py:3: TabError"),
        ("x = 'één'\n".encode("cp1252"), "save the file as UTF-8"),
        ("x = 1\n".encode("utf-16"), "save it as UTF-8"),
        (b"\nREADS = ['absent.txt']\n", "idea.py:2: READS names absent.txt"),
        (b"READS = [name]\n", "idea.py:1: READS must be a plain list"),
        (b"from . import helper\n", "without a dot"),
        (b"\nimport absent_library\n", "idea.py:2: ModuleNotFoundError"),
    ],
)
def test_a_file_that_cannot_be_loaded_stops_the_study_before_any_job(content, message):
    Path("idea.py").write_bytes(content)
    with pytest.raises(InputError, match=re.escape(message)) as refused:
        Plugins(["idea.py"])
    assert "Traceback" not in str(refused.value)


@pytest.mark.parametrize(
    ("code", "message"),
    [
        ("", "idea.py: this plugin has no @feature"),
        ("condition('mine', ['same_haed'])", "idea.py:2: there is no @feature `same_haed`"),
        ("condition('mine', 'same_head')", "idea.py:2: ValueError: a condition needs a list"),
        ("condition('my/own', ['same_head'])", "a name of small letters"),
        ("condition('baseline', ['same_head'])", "idea.py:2: the name `baseline` is taken"),
        ("condition('mine', ['same_head'], clusters='books')", "`clusters` cannot be 'books'"),
        ("@feature\ndef same_head(m, i, j): ...", "idea.py:2: ValueError: nouncoref.pairs.meaning already has"),
        ("@feature('string_match')\ndef mine(m, i, j): ...", "idea.py:2: nothing would use the group"),
        ("@source('mine')\nclass Mine(Similarity): ...", "idea.py:2: TypeError: Mine lacks the method similarity"),
        ("@source\nclass Mine(Similarity): ...", "the first argument must be a name"),
        (RESOLVER.format("...").replace("'mine'", "'mine', ['seed']"), "must take what `uses` names"),
        (RESOLVER.format("...").replace("'mine'", "'ranker'"), "the name `ranker` is taken"),
    ],
)
def test_a_faulty_offer_is_told_with_its_line(code, message):
    with pytest.raises(InputError, match=re.escape(message)):
        survey(write(code))


def test_a_plugin_cannot_take_a_library_s_name():
    with pytest.raises(InputError, match="numpy.py: Python already has a module called numpy"):
        survey(write("", "numpy.py"))


def column(body):
    make_importable(write(f"@feature\ndef mine(m, i, j):\n    {body}\n"))
    load("idea")
    i, j = np.array([0, 0, 1]), np.array([1, 2, 2])
    with located(["idea.py"]):
        found = FEATURES["mine"].function(Nouns(describe_mentions(read_corpus(GOLD[0]))), i, j)
    assert i.tolist() == [0, 0, 1]
    return getattr(found, "codes", found).tolist()


@pytest.mark.parametrize("body", ["return ['a', 'a', 'b']", "return i > 0", "i += 1; return i - 1"])
def test_a_feature_may_give_words_truth_values_or_numbers(body):
    assert column(body) == [0, 0, 1]


@pytest.mark.parametrize(
    ("body", "message"),
    [
        ("return i / 2", "idea.py:2: mine gives fractions"),
        ("return i - j", "idea.py:2: mine must give numbers from 0"),
        ("return m.sentence", "a value for each of 3 pairs"),
        ("pass", "pairs, not None"),
        ("return ['a', None, 1]", "only one of those"),
        ("return m.entity[i] == m.entity[j]", "idea.py:4: ValueError: `entity` holds the gold chains"),
        ("return m.mentions.entity[i]", "`entity` holds the gold chains"),
        ("return m.cluster[i]", "needs a condition with clusters"),
        ("return m.sentence[i + 10**6]", "idea.py:4: IndexError"),
    ],
)
def test_a_feature_s_fault_is_told_with_its_line(body, message):
    with pytest.raises(InputError, match=re.escape(message)):
        column(body)


def test_an_error_of_the_package_itself_is_not_laid_at_a_plugin_s_door():
    with pytest.raises(ZeroDivisionError), located(["idea.py"]):
        divmod(1, 0)


@pytest.mark.parametrize(
    ("code", "message"),
    [
        (RESOLVER.format("return [1]"), "idea.py:4: predict must return a Document"),
        (RESOLVER.format("...") + "    def fit(self, documents): ...", "idea.py:5: fit must end in `return self`"),
    ],
)
def test_a_resolver_s_fault_is_told_with_its_line(code, message):
    survey(plugins := write(code))
    enter(plugins)
    documents = read_corpus(GOLD[:2])
    with pytest.raises(InputError, match=message):
        Predictions.of(new_system("mine"), documents, Split.transfer(1, 1), {"gold": documents})


def test_a_similarity_matches_from_its_threshold_and_stays_within_bounds():
    survey(plugins := write(SOURCE.format("(len(a) + len(b)) / 8")))
    enter(plugins)
    source = load_source("mine", Materials())
    assert isinstance(source, import_module("idea").Mine)

    def ask(*keys):
        return source.relate(source.looked_up(Question(list(keys), [], np.array([0, 0]), np.array([1, 2]), [0, 0])))

    found = ask("a", "ab", "abc")
    assert (found.numbers["similarity"].tolist(), found.match.tolist()) == ([0.375, 0.5], [False, True])
    with pytest.raises(InputError, match="idea.py:4: the similarity of a and abcdefgh is 1.125"):
        ask("a", "ab", "abcdefgh")


@pytest.mark.parametrize(
    ("entry", "message"),
    [
        ({"kind": "clusters"}, "needs one of `path`"),
        ({"kind": "clusters", "path": "my gold"}, "must name one cluster file"),
        ({"kind": "clusters", "path": "study.yaml", "layout": "noun"}, "did you mean `nouns`"),
        ({"kind": "books", "layout": "nouns"}, "takes no `layout`"),
    ],
)
def test_a_cluster_file_s_entry_is_checked(entry, message):
    with pytest.raises(InputError, match=message):
        study(knowledge={"sources": [{"name": "mine"} | entry]})
