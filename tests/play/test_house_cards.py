"""The five card games against the house: their edges, and rounds played through real input."""

from harness import HOST, Game

# The exact figures come from the rule book.
EDGES = {
    "baccarat-edges": "1.2351 1.0579 14.3596 10.3614 10.3614",
    "war-edges": "2.8771 3.6977 18.6495",
    "reddog-edge": "2.7978",
    "andarbahar-edges": "2.1489 3.0012",
    "blackjack-insurance-edge": "7.3955",  # 1 - 3 * 96 / 311
}
DATA = ("--data-dir", "data")
VALUES = {"A": 1, "T": 10, "J": 10, "Q": 10, "K": 10}


def sit_at(place):
    return f"goto {place}\nkey e\nwait 1500\n"


def values(cards):
    return [VALUES.get(card[0]) or int(card[0]) for card in cards.split(",")]


def test_the_edges_are_those_of_the_rule_book(tmp_path):
    referee = Game(HOST.with_name("kazik-rules"), tmp_path)
    queries = "\n".join([*EDGES, "blackjack-edge 2000000 1"])
    *exact, simulated = referee.launch(stdin=queries.encode()).stdout.splitlines()
    assert exact == list(EDGES.values())
    edge, error = map(float, simulated.split())
    assert error < 0.09 and abs(edge - 0.36) < 3 * error


def test_four_split_hands_are_staked_and_paid_one_by_one(host):
    keys = "p p space space p space s" + " space" * 8
    result = host.run(
        f"{sit_at('blackjack')}key 4\npress blackjack.box\nkey space\nwait 6000\n"
        + "".join(f"key {key}\nwait 2600\n" for key in keys.split())
        + "wait 5000\nprint blackjack.cards\nexpect blackjack.hands == 4\n"
        "expect debits == 400\nexpect credits == 200\nexpect rounds == 1", "--seed", "209558")
    # Three hands bust; the fourth stands on 19, and the dealer busts.
    assert len(values(result["blackjack.cards"])) == 23


def test_a_refused_move_changes_nothing_and_insurance_is_lost_at_once(host):
    host.run(
        f"bank 20\n{sit_at('blackjack')}key space\nwait 6000\nexpect blackjack.step == insurance\n"
        "expect blackjack.cards == Qc,Ah,5d\npress blackjack.insure\nwait 4000\n"
        "expect blackjack.step == choosing\nexpect blackjack.bet == 10\nexpect bank == 5\n"
        "key p\nkey d\nwait 1000\nexpect blackjack.cards == Qc,Ah,5d\nexpect debits == 15\n"
        "key escape\nexpect blackjack.exit == asking\nkey escape\n"
        "press blackjack.surrender\nwait 4000\nexpect bank == 10", "--seed", "11")


def test_the_shoe_outlasts_a_crash_and_a_walk(host):
    visit = f"profile A\n{sit_at('blackjack')}print blackjack.shoe\n"
    crashed = host.run(f"{visit}autoplay 5\nact 1\nprint blackjack.shoe\ncrash", *DATA, code=3)
    later = host.run(f"{visit}leave\n{sit_at('blackjack')}print blackjack.shoe", *DATA)
    before, after = later.all("blackjack.shoe")
    # Playing the open round out may have taken the dealer a few more cards.
    assert crashed["blackjack.shoe"] - 8 <= before == after <= crashed["blackjack.shoe"] < 290


def test_baccarat_pays_the_cards_that_it_shows_and_keeps_its_road(host):
    bets = "press baccarat.player_hand\npress baccarat.tie\n"
    coup = "key space\nwait 9000\nprint baccarat.cards\nprint baccarat.gross\n"
    result = host.run(f"{sit_at('baccarat')}key f\n{bets}{coup * 12}expect baccarat.beads == 12\n"
                      "autoplay 49\nexpect baccarat.beads == 55")
    for cards, gross in zip(result.all("baccarat.cards"), result.all("baccarat.gross")):
        points = values(cards)  # The Player's cards come first.
        draws = len(points) > 4 and sum(points[:2]) % 10 < 6
        player, banker = sum(points[:2 + draws]) % 10, sum(points[2 + draws:]) % 10
        assert gross == (40 if player > banker else 200 if player == banker else 0)


def test_a_war_needs_a_main_bet_and_pays_the_tie_beside_it(host):
    host.run(
        f"{sit_at('war')}press war.tie\nkey space\nexpect debits == 0\npress war.main\nkey space\n"
        "wait 3000\nexpect war.cards == 6h,6s\nexpect pending == 115\npress war.fight\nwait 6000\n"
        "expect war.cards == 6h,6s,Qh,4c\nexpect debits == 30\nexpect credits == 140", "--seed",
        "8")


def test_red_dog_pays_both_stakes(host):
    result = host.run(f"{sit_at('reddog')}key space\nwait 2500\nkey d\nwait 4000\n"
                      "print reddog.cards\nexpect debits == 20\nexpect credits == 40", "--seed",
                      "6")
    first, second, third = ("23456789TJQKA".index(card[0])
                            for card in result["reddog.cards"].split(","))
    assert min(first, second) < third < max(first, second) and abs(first - second) > 4


def test_the_longest_andar_bahar_survives_a_change_of_deck(host):
    result = host.run(
        f"{sit_at('andarbahar')}press andarbahar.andar\npress andarbahar.bahar\nkey space\n"
        "wait 25000\nexpect andarbahar.dealt == 49\nexpect andarbahar.net == -1\n"
        "print andarbahar.cards\nfocus off\npress pause.settings\npress pause.four_colours\n"
        "focus on\nkey escape\nkey escape\nwait 100\nexpect pause.page == none\n"
        "expect settings.four_colours == 1\nprint andarbahar.cards", "--seed", "5555")
    assert len(set(result.all("andarbahar.cards"))) == 1 and result.stderr == ""
