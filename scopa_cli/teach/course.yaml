# The course of `scopa learn`. A question gives a position only: the engine finds its answer.
- id: values
  title: The cards
  text: >-
    The pack has 40 cards: four suits of ten. The ace counts 1, the two to the seven their number,
    and the three court cards 8, 9 and 10. From a French pack of 52, take out the eights, nines and
    tens, and any jokers.
  show: [suits, courts]
  examples:
    - {card: Fs}
  questions:
    - {card: Rc}
    - {card: Ad}

- id: dealing
  title: Dealing
  text: >-
    Each player gets three cards, and four go face up on the table. If three or four of those are
    kings, the same dealer deals again. When the hands are empty each player gets three more, and
    the table none. The player after the dealer leads every round, and deals next.
  examples:
    - {ask: rounds}
  questions:
    - {ask: rounds, players: [Anna, Bruno, Carla, Dario]}
    - {table: Rd Rs Rb 4c}

- id: captures
  title: Capturing
  text: >-
    A played card takes a table card of the same value. Only if there is none may it take several
    cards that add up to its value. If there is a choice, the player chooses.
  examples:
    - {table: 2d 4s 9c, play: 6b}
  questions:
    - {table: 1c 4s 6d 10b, play: 5d}
    - {table: 3c 4b 7d 9s, play: 7s}

- id: must-capture
  title: When you must capture
  text: >-
    A card that can capture must: it cannot be left on the table. But you may play any card from
    your hand, even one that takes nothing while another would have captured.
  examples:
    - {table: 2d 3s 8c, play: 5c, hand: 9b}
  questions:
    - {table: 1d 6s 10c, play: 4b, hand: 6c 10d}
    - {table: 1d 6s 10c, play: 7b, hand: 2c 9d}

- id: scopa
  title: The scopa
  text: >-
    A capture that empties the table is a scopa, and scores 1. The exception is the very last
    play of the deal, which is never a scopa.
  examples:
    - {table: 2c 3d, play: 5s x 2c 3d}
  questions:
    - {table: 1b 4d 5s, play: 10c x 1b 4d 5s}
    - {table: 6d, play: 6c x 6d, last: true}

- id: leftovers
  title: The leftovers
  text: >-
    The cards still on the table after the last play go to the side that captured last. They are
    not a scopa, but they count for every other point.
  examples:
    - {table: 4c 7d 9s, plays: [4s x 4c, 2b], last: true}
  questions:
    - {table: 3d 6s 10b, plays: [3c x 3d, 6b x 6s], last: true}
    - {table: 1c 5s 8d, plays: [6d x 1c 5s, 10c], last: true}

- id: majorities
  title: The points for the pile
  text: >-
    When the deal ends, the side with most cards scores 1, the side with most {denari} scores 1,
    and so does the side with the settebello, the seven of {denari}. A tie scores for nobody.
  examples:
    - {cards: 23-17}
  questions:
    - {coins: 4-6}
    - {cards: 20-20}
    - {coins: 5-5}

- id: primiera-values
  title: Primiera values
  text: >-
    The fourth point is the primiera, which has values of its own. A seven is worth 21, a six 18,
    an ace 16, a five 15, a four 14, a three 13, a two 12 and a court card 10. Take your best card
    of each suit, and add the four.
  show: [primiera]
  examples:
    - {best: {Anna: 7d 2d 6c 1s 10s 4b}}
  questions:
    - {ask: primiera-value, card: Rs}
    - {best: {Anna: 5d 10d 7c 6c 1s 9s 3b}}

- id: primiera
  title: Who wins the primiera
  text: >-
    The higher total wins the primiera. Sevens are the best cards, but having most of them is not
    enough: always add up.
  examples:
    - {best: {Anna: 7d 7c 6s 1b, Bruno: 6d 1c 7s 7b 5c}}
  questions:
    - {best: {Anna: 7d 7c 7s 10b, Bruno: 6d 6c 6s 7b}}
    - {best: {Anna: 7d 7c 1s 6b 2d, Bruno: 6d 5c 7s 7b 9s}}

- id: missing-suit
  title: A missing suit
  text: >-
    A side needs a card of every suit to compete for the primiera. Without one it cannot win,
    however good its other cards are.
  examples:
    - {best: {Anna: 7d 7c 7b 1d, Bruno: 5d 2c 7s 9b}}
  questions:
    - {best: {Anna: 7d 7c 7s 6d 6c, Bruno: 2d 3c 10s 7b}}

- id: scoring
  title: Scoring a deal
  text: >-
    Now put it together. Cards, {denari}, settebello and primiera are worth 1 each, and each scopa
    adds 1.
  examples:
    - piles:
        Anna: 1d 2d 3d 4d 7d 10d 2c 4c 5c 8c 9c 2s 3s 6s 8s 10s 1b 3b 4b 5b 9b 10b
        Bruno: rest
      scope: 1-0
  questions:
    - piles:
        Anna: 2d 5d 6d 8d 9d 1c 3c 7c 8c 10c 2s 4s 7s 9s 10s 2b 3b 5b 7b 8b
        Bruno: rest
      scope: 0-2

- id: winning
  title: Winning the match
  text: >-
    Totals are compared only when a deal ends. A side wins if it has 11 or more and is ahead. If
    both have passed 11, the higher wins; if they are level, another deal is played.
  examples:
    - {totals: 11-9}
  questions:
    - {totals: 12-13}
    - {totals: 11-11}

- id: whole-deal
  title: A whole deal
  text: >-
    The last card is played, and the leftovers are given. Now score the deal as you would at the
    table: sort each pile by suit, and settle the four points one at a time. Then add the scope.
  examples:
    - {table: 2s 6d 9c, plays: [9b x 9c, 10s], last: true}
  questions:
    - ask: cards
      piles: &piles
        Anna: 1d 3d 5d 6d 8d 10d 2c 3c 6c 7c 9c 2s 4s 5s 7s 10s 1b 3b 5b 9b 10b
        Bruno: rest
    - {ask: coins, piles: *piles}
    - {ask: settebello, piles: *piles}
    - {ask: primiera, piles: *piles}
    - {piles: *piles, scope: 0-1}
