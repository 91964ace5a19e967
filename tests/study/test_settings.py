import re

import pytest
import yaml
from snakemake.utils import update_config

from nouncoref.errors import InputError
from nouncoref.study.code import _digest_and_imports
from nouncoref.study.plan import Study
from nouncoref.study.schema import conform, load_schema
from studies import ROOT, TINY, write_study


def settings(**changes):
    config = yaml.safe_load((ROOT / "config.yaml").read_text())
    update_config(config, TINY)
    update_config(config, changes)
    return config


@pytest.fixture(autouse=True)
def in_a_study_folder(tmp_path, monkeypatch):
    monkeypatch.chdir(write_study(tmp_path))


@pytest.mark.parametrize(
    ("changes", "sentence"),
    [
        ({"pairs": {"windw": 3}}, "There is no setting `pairs.windw`; did you mean `window`?"),
        ({"Seed": 3}, "did you mean `seed`?"),
        ({"sizes": [5, 201]}, "size 201 in `sizes` is above the vocabulary of 200"),
        ({"knowledge": {"sources": [{"name": "oracle", "use": ["answer"]}]}}, "cannot enter the planned test"),
        ({"knowledge": {"sources": [{"name": "chains", "use": ["sizes"]}]}}, "kinds books, brown, vectors"),
        ({"sizes": 10}, "`sizes` must be a list"),
        ({"sizes": [2.5]}, "`sizes[0]` must be a whole number"),
        ({"sizes": [0]}, "must be at least 1"),
        ({"sizes": [5, "5"]}, "nothing twice"),
        ({"pairs": None}, "`pairs` must be a mapping of settings, but is empty"),
        ({"folds": {"count": 7}}, "too few documents for 7 folds: 6"),
        ({"folds": {"count": 1}}, "auto or a whole number of at least 2"),
        ({"folds": {"split": "documents"}}, "did you mean `document`?"),
        ({"corpora": [{"name": "a", "path": "absent"}]}, "`corpora[0]` names absent, which does not exist"),
        ({"corpora": [{"name": "a"}]}, "exactly one of"),
        ({"corpora": [{"path": "my gold"}]}, "needs a `name`"),
        ({"corpora": [{"name": "a", "path": "my gold", "encoding": "klingon"}]}, "'klingon'"),
        ({"corpora": [{"name": "a", "path": "my gold"}] * 2}, "have the name `a`"),
        ({"background": [{"path": "my gold"}] * 2}, "twice"),
        ({"resolver": {"systems": {"rankers": ["gold"]}}}, "did you mean `ranker`?"),
        ({"resolver": {"transfer": [{"train": "news", "test": "news"}]}}, "trains on the corpus that it tests"),
        ({"resolver": {"transfer": "both"}}, "the choices are all"),
        ({"resolver": {"responses": [{"name": "a", "corpus": "new", "path": "."}]}}, "did you mean `news`?"),
        ({"corpora": [{"name": "a", "source": "openbook"}]}, "did you mean `openboek`?"),
        ({"corpora": [{"name": "a", "path": "my gold", "use": ["resolver"]}]}, "needs `grid` in its `use`"),
        ({"corpora": [{"name": "a", "path": "my gold", "use": ["grid", "train"]}]}, "did you mean `training`?"),
        ({"corpora": [*TINY["corpora"], {"name": "a", "path": "my gold", "conventions": "new"}]}, "mean `news`?"),
        ({"corpora": [{"name": "a", "path": "my gold", "skip_systems": ["pc"]}]}, "did you mean `ppc`?"),
        ({"corpora": [{"name": "a", "path": "my gold", "use": ["grid"]}], "resolver": {"pooled": True}}, "`training`"),
        ({"mirror": "absent"}, "not a folder"),
        ({"name": "../up"}, "a name of letters"),
        ({"name": "published"}, "cannot be called"),
        ({"contrasts": [["cluster", "baseline"]]}, "did you mean `clusters`?"),
        ({"contrasts": [["wordnet", "baseline"]]}, "needs the setting `wordnet`"),
        ({"classifier": {"options": "-k0"}}, "classifier.options"),
        ({"background": [{"source": "gutenberg"}], "parser": "absent"}, "nouncoref install-parser"),
    ],
)
def test_an_impossible_setting_is_refused_in_one_line(changes, sentence):
    with pytest.raises(InputError, match=re.escape(sentence)) as refusal:
        Study(settings(**changes))
    assert "\n" not in str(refusal.value)


def test_values_from_the_command_line_get_their_types():
    typed = conform(settings(sizes=["4", "5"], name=2024, folds={"count": "3"}, report={"sentences": "False"}))
    assert (typed["sizes"], typed["name"], typed["folds"]["count"]) == ([4, 5], "2024", 3)
    assert typed["report"]["sentences"] is False


def test_config_and_schema_have_the_same_keys():
    def keys(tree, children):
        return {key: keys(value, children) for key, value in children(tree).items()}

    in_config = keys(yaml.safe_load((ROOT / "config.yaml").read_text()), lambda v: v if isinstance(v, dict) else {})
    assert in_config == keys(load_schema(), lambda schema: schema.get("properties", {}))


@pytest.mark.parametrize("file", sorted(ROOT.glob("resources/studies/*.yaml")), ids=lambda file: file.stem)
def test_the_studies_are_valid(file):
    overlay = yaml.safe_load(file.read_text())
    assert conform(settings(**overlay)).keys() >= overlay.keys()


def test_automatic_folds_are_ten_or_one_per_document():
    assert Study(settings(folds={"count": "auto"})).fold_count("news", "document") == 6
    sample = Study(yaml.safe_load((ROOT / "config.yaml").read_text()))
    assert (sample.fold_count("sample", "document"), sample.fold_count("sample", "group")) == (10, 6)


def test_the_sample_needs_no_parser():
    assert Study(yaml.safe_load((ROOT / "config.yaml").read_text()) | {"parser": "absent"}).model == ""


def test_an_added_file_changes_only_its_own_batch(tmp_path):
    def stamps():
        study = Study(settings(background=[{"path": "trees", "batches": 8}]))
        return {name: part.files.stamp for name, part in study.background.items()}

    (tmp_path / "trees").mkdir()
    for number in range(100):
        (tmp_path / f"trees/{number}.xml").write_text("<alpino_ds/>")
    before = stamps()
    (tmp_path / "trees/0a.xml").write_text("<alpino_ds/>")
    assert (len(before), len(stamps().items() - before.items())) == (8, 1)


def test_parses_depend_on_no_other_reader_and_not_on_the_cluster_key():
    found, waiting = set(), ["nouncoref.steps.sources.parse"]
    while waiting:
        module = waiting.pop()
        if module not in found and (ROOT / "workflow" / f"{module.replace('.', '/')}.py").exists():
            found.add(module)
            waiting += _digest_and_imports(module)[1]
    assert [module for module in found if ".readers." in module or ".clusters." in module] == [
        "nouncoref.corpus.readers.text"
    ]
