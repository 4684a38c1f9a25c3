# The course of `scopa learn`. A question gives a position only: the engine finds its answer.
values:
  title: The cards
  text: >-
    The pack has 40 cards in four suits: {suits}. A card is written as its value and its suit.
    The ace counts 1 and the two to the seven their number. The court cards ({courts}) count 8, 9
    and 10.
  example: {ask: value, play: Fs}
  questions:
    - {ask: value, play: Rc}
    - {ask: value, play: Ad}

dealing:
  title: Dealing
  text: >-
    Each player gets three cards, and four go face up on the table. If three or four of those are
    kings, the same dealer deals again. When the hands are empty each player gets three more, and
    the table none. The player after the dealer leads every round, and deals next.
  example: {ask: rounds, figures: [2]}
  questions:
    - {ask: rounds, figures: [4]}

captures:
  title: Capturing
  text: >-
    A played card takes a table card of the same value. Only if there is none may it take several
    cards that add up to its value. If there is a choice, the player chooses.
  example: {ask: captures, table: 2d 4s 9c, play: 6b}
  questions:
    - {ask: captures, table: 1c 4s 6d 10b, play: 5d}
    - {ask: captures, table: 3c 4b 7d 9s, play: 7s}

must-capture:
  title: When you must capture
  text: >-
    A card that can capture must: it cannot be left on the table. But you may play any card from
    your hand, even one that takes nothing while another would have captured.
  example: {ask: legal, table: 2d 3s 8c, play: 5c, hand: 9b}
  questions:
    - {ask: legal, table: 1d 6s 10c, play: 4b, hand: 6c 10d}
    - {ask: legal, table: 1d 6s 10c, play: 7b, hand: 2c 9d}

scopa:
  title: The scopa
  text: >-
    A capture that empties the table is a scopa, and scores 1. The exception is the very last
    play of the deal, which is never a scopa.
  example: {ask: scopa, table: 2c 3d, play: 5s x 2c 3d}
  questions:
    - {ask: scopa, table: 1b 4d 5s, play: 10c x 1b 4d 5s}
    - {ask: scopa, table: 6d, play: 6c x 6d, last: true}

leftovers:
  title: The leftovers
  text: >-
    The cards still on the table after the last play go to the side that captured last. They are
    not a scopa, but they count for every other point.
  example: {ask: leftovers, table: 4c 7d 9s, plays: [4s x 4c, 2b]}
  questions:
    - {ask: leftovers, table: 3d 6s 10b, plays: [3c x 3d, 6b x 6s]}
    - {ask: leftovers, table: 1c 5s 8d, plays: [6d x 1c 5s, 10c]}

majorities:
  title: The points for the pile
  text: >-
    When the deal ends, the side with most cards scores 1, the side with most {denari} scores 1,
    and so does the side with the settebello, the seven of {denari}. A tie scores for nobody.
  example: {ask: majority, category: cards, figures: [23, 17]}
  questions:
    - {ask: majority, category: coins, figures: [4, 6]}
    - {ask: majority, category: cards, figures: [20, 20]}
    - {ask: majority, category: coins, figures: [5, 5]}

primiera-values:
  title: Primiera values
  text: >-
    The fourth point is the primiera, which has values of its own. A seven is worth 21, a six 18,
    an ace 16, a five 15, a four 14, a three 13, a two 12 and a court card 10. Take your best card
    of each suit, and add the four.
  example: {ask: primiera-total, piles: [7d 2d 6c 1s 10s 4b]}
  questions:
    - {ask: primiera-value, play: Rs}
    - {ask: primiera-total, piles: [5d 10d 7c 6c 1s 9s 3b]}

primiera:
  title: Who wins the primiera
  text: >-
    The higher total wins the primiera. Sevens are the best cards, but having most of them is not
    enough: always add up.
  example: {ask: primiera, piles: [7d 7c 6s 1b, 6d 1c 7s 7b 5c]}
  questions:
    - {ask: primiera, piles: [7d 7c 7s 10b, 6d 6c 6s 7b]}
    - {ask: primiera, piles: [7d 7c 1s 6b 2d, 6d 5c 7s 7b 9s]}

missing-suit:
  title: A missing suit
  text: >-
    A side needs a card of every suit to compete for the primiera. Without one it cannot win,
    however good its other cards are.
  example: {ask: primiera, piles: [7d 7c 7b 1d, 5d 2c 3s 9b]}
  questions:
    - {ask: primiera, piles: [7d 7c 7s 6d 6c, 2d 3c 10s 7b]}

scoring:
  title: Scoring a deal
  text: >-
    Now put it together. Cards, {denari}, settebello and primiera are worth 1 each, and each scopa
    adds 1.
  example:
    ask: score
    piles: [1d 2d 3d 4d 7d 10d 2c 4c 5c 8c 9c 2s 3s 6s 8s 10s 1b 3b 4b 5b 9b 10b, rest]
    figures: [1, 0]
  questions:
    - ask: score
      piles: [2d 5d 6d 8d 9d 1c 3c 7c 8c 10c 2s 4s 7s 9s 10s 2b 3b 5b 7b 8b, rest]
      figures: [0, 2]

winning:
  title: Winning the match
  text: >-
    Totals are compared only when a deal ends. A side wins if it has 11 or more and is ahead. If
    both have passed 11, the higher wins; if they are level, another deal is played.
  example: {ask: ties, figures: [11, 9]}
  questions:
    - {ask: ties, figures: [12, 13]}
    - {ask: ties, figures: [11, 11]}

whole-deal:
  title: A whole deal
  text: >-
    The last card is played, and the leftovers are given. Now score the deal as you would at the
    table: sort each pile by suit, and settle the four points one at a time. Then add the scope.
  example: {ask: leftovers, table: 2s 5d 9c, plays: [9b x 9c, 10s]}
  questions:
    - ask: majority
      category: cards
      piles: &piles [1d 3d 5d 6d 8d 10d 2c 3c 6c 7c 9c 2s 4s 5s 7s 10s 1b 3b 5b 9b 10b, rest]
    - {ask: majority, category: coins, piles: *piles}
    - {ask: holder, category: settebello, piles: *piles}
    - {ask: primiera, piles: *piles}
    - {ask: score, piles: *piles, figures: [0, 1]}
