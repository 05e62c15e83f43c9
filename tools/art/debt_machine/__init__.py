"""The Debt Machine: its case, its printed parts, the charms and the packs for its displays."""
