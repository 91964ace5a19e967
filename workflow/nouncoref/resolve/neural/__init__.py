"""The system on a pretrained encoder."""
