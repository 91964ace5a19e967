"""The document model, its readers and writers, and linguistic annotation."""
