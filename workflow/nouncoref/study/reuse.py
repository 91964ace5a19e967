"""Which of the published counts and clusters a study takes, under `clustering.from_published`."""

from functools import cached_property

from nouncoref.language.codes import DUTCH_CODE, language_in
from nouncoref.report.provenance import portable, setting_rows
from nouncoref.study.layout import PUBLISHED, PUBLISHED_COUNTS
from nouncoref.study.materials import StudyMaterials
from nouncoref.study.published import published_settings, scored_in, sources_in


class Reusing(StudyMaterials):
    @cached_property
    def takes_published_counts(self) -> bool:
        return self._as_published("background", "spelling") and PUBLISHED_COUNTS.exists()

    @cached_property
    def newly_scored(self) -> list[str]:
        """The corpora that this study scores and the published one did not, so that its counts may include them."""
        new = {name for name, *_ in scored_in(self._setting_values()) - scored_in(self._published_values)}
        return [name for name in self.scored_in(DUTCH_CODE) if name in new]

    @property
    def reduces_published_counts(self) -> bool:
        """Whether the sentences of those corpora are taken off, as far as the background has them parsed."""
        parsed = any(part.kind == "parsed" for part in self.parts_in(DUTCH_CODE).values())
        return self.takes_published_counts and parsed and bool(self.newly_scored)

    @property
    def unchecked_corpora(self) -> list[str]:
        """Those whose sentences may still be in the published counts or clusters that the study takes."""
        if self.takes_published_counts:
            return (
                self.newly_scored if any(part.kind != "parsed" for part in self.parts_in(DUTCH_CODE).values()) else []
            )
        return self.newly_scored if self._takes_published_clusters else []

    @cached_property
    def _takes_published_clusters(self) -> bool:
        alike = self.main_language == DUTCH_CODE and self._as_published("matrix", "seed", "clustering.trials")
        return alike and not self.reduces_published_counts

    @cached_property
    def _sources_as_published(self) -> set[str]:
        """Each counts by its own settings, so that adding a source costs the others nothing."""
        if not self._as_published("parser", "seed", "clustering.trials"):
            return set()
        ours, theirs = sources_in(self._setting_values()), sources_in(self._published_values)
        return {name for name, own in ours.items() if own == theirs.get(name)}

    def _as_published(self, *keys: str) -> bool:
        """Whether published files are wanted, and were made with these of the study's settings."""
        if not self.settings["clustering"]["from_published"]:
            return False
        both = self._setting_values(), self._published_values
        ours, theirs = ({key: value for key, value in side.items() if key.startswith(keys)} for side in both)
        return ours == theirs

    @cached_property
    def _published_values(self) -> dict[str, str]:
        return published_settings(PUBLISHED)

    def _setting_values(self) -> dict[str, str]:
        """As settings.tsv has them. Background text in another language changes nothing that is published."""
        dutch = [entry for entry in self.settings["background"] if language_in(entry) == DUTCH_CODE]
        rows = setting_rows(portable(self.settings | {"background": dutch}, self.model))
        return {row["setting"]: "" if row["value"] is None else str(row["value"]) for row in rows}
