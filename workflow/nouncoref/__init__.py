"""Do automatic noun clusters help Dutch coreference resolution?"""
