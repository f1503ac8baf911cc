"""The web tutor. Its pages are plain forms, and each address holds all that its page needs."""
