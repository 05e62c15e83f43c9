"""The player's hand at the tables: a pack for each gesture. docs/hands.md explains the recipes.

    generate    writes assets/hands/, or a contact sheet
    posing      from a recipe's keys to a posed hand in each frame
    studio      renders the poses and crops them
    recipes/    the gestures, as data
"""
