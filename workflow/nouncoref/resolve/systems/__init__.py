"""The resolvers: a file or folder each, named as in the setting `resolver.systems`."""
