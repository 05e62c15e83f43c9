"""The scratch-ticket counter: seven tickets, the desk they lie on and the coin that scrapes them.

    generate    writes assets/scratch/
    design      what a ticket is made of, and its layout file
    sheet       a picture being printed: inks, gilding, titles
    guilloche   security patterns
    motifs      gems, coins and other figures that tickets share
    foil        the coating
    marks       digits and markers printed under the coating, and the pay table's icons
    tickets/    a module for each design
    signs       the specimen stamp and the banners of a win
    desk        the desk, the mat and what lies on it
    cards       the playing cards beside the ticket
    money       the scraping coin, payout stacks and flying tokens
"""
