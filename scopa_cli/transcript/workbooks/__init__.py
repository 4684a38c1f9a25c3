"""Workbooks, as the sheets that their worksheets are."""
