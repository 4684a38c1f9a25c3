"""A function for each job of the page, from a `Request` to a `Screen`."""
