"""What keeps programs working that were written against an earlier release. No job or command needs it."""
