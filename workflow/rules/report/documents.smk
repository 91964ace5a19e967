"""LaTeX and the page, of whatever tables and figures the targets ask for."""

from nouncoref.report.layout import LAYOUTS, layouts

TEMPLATES = PACKAGE / "report/templates"


def results_like(folder, suffix):
    return [file for file in dict.fromkeys(result_files(None)) if file.startswith(folder) and file.endswith(suffix)]


def source_of(name):
    return f"{TABLES}/{layouts()[name]['source']}.tsv"


rule latex_table:
    input:
        table=lambda w: source_of(w.name),
    output:
        out=f"{TABLES}/{{name}}.tex",
    params:
        **step(
            "latex_table",
            name=lambda w: w.name,
            layout=lambda w: layouts()[w.name],
            sample=SAMPLE,
            corpora=CORPUS_NAMES,
        ),
    wildcard_constraints:
        name="|".join(layouts()),
    log:
        f"{LOGS}/latex_table/{{name}}.log",
    resources:
        mem_mb=200,
        runtime=10,
    localrule: True
    conda:
        ENV
    shell:
        RUN


rule latex_files:
    input:
        data=f"{TABLES}/data.tsv",
        intervals=of_the_grid(rules.intervals.output.intervals),
        contrasts=of_the_grid(rules.intervals.output.contrasts),
        rates=of_the_grid(rules.cluster_links.output.rates),
        answer=answer_table,
    output:
        macros=f"{OUT}/latex/macros.tex",
        references=f"{OUT}/latex/references.bib",
        example=f"{OUT}/latex/example.tex",
    params:
        **step(
            "latex_files",
            main_size=MAIN_SIZE,
            tables=lambda w: [Path(file).stem for file in results_like(TABLES, ".tex")],
            figures=lambda w: [Path(file).stem for file in results_like(FIGURES, ".pdf")],
            sample=SAMPLE,
            stamp=content_stamp(TEMPLATES / "example.tex", TEMPLATES / "references.bib"),
        ),
    log:
        f"{LOGS}/latex_files.log",
    resources:
        mem_mb=500,
        runtime=10,
    conda:
        ENV
    shell:
        RUN


rule page:
    input:
        tables=lambda w: results_like(TABLES, ".tsv"),
        pngs=lambda w: results_like(FIGURES, ".png"),
        clusters=of_the_grid(CLUSTER_FILES),
        linked=lambda w: [*results_like(TABLES, ".tex"), *results_like(FIGURES, ".pdf"), *rules.latex_files.output],
    output:
        out=f"{OUT}/report.html",
    params:
        **step(
            "page",
            settings=PORTABLE_SETTINGS,
            main_size=MAIN_SIZE,
            splits={corpus: study.resolvers.split_of(corpus) for corpus in study.corpora},
            stamp=content_stamp(TEMPLATES, LAYOUTS),
        ),
    log:
        f"{LOGS}/page.log",
    resources:
        mem_mb=500,
        runtime=10,
    conda:
        ENV
    shell:
        RUN


for target, files in TARGET_FILES.items():
    made = {*files, *(SCORE_FILES if target == "all" else [])}
    files += [f"{TABLES}/{name}.tex" for name in layouts() if source_of(name) in made]
TARGET_FILES["all"] += [*rules.latex_files.output, *rules.page.output]
