# For the jobs of `snakemake --software-deployment-method conda`. requirements.txt has the exact versions of the
# published results; these are the ranges of pyproject.toml.
channels:
  - conda-forge
dependencies:
  - python=3.11
  - charset-normalizer>=3.4
  - jinja2>=3.1
  - lightgbm>=4.6
  - lxml>=6
  - matplotlib-base>=3.10
  - numba>=0.62,<0.69
  - numpy>=2.2
  - pandas>=2.3
  - pillow>=10
  - pyarrow>=21
  - pyyaml>=6
  - requests>=2.32
  - scikit-learn>=1.7
  - scipy>=1.15
  - spacy=3.8
  - spacy-model-en_core_web_md=3.8.0
  - spacy-model-nb_core_news_md=3.8.0
  - spacy-model-nl_core_news_md=3.8.0
  - tenacity>=9
  - threadpoolctl>=3.5
  - tqdm>=4.67
  - urllib3>=2
  - pip
  - pip:
      - python3-timbl>=2025.5.2; sys_platform == 'linux' and platform_machine == 'x86_64'
      - wittgenstein==0.3.5
      - wn>=1.0
