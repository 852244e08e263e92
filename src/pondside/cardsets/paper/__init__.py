"""Draws a card set once, for the HTML page, the PDF file and Tabletop Simulator alike."""
