"""Each instrument is a function that gives one note, stroke or phrase as mono samples."""
