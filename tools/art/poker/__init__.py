"""The four poker tables: what the hall's pieces and the sets have in common."""
