"""The referee as a page to tap: its screens, its local server and its export."""
