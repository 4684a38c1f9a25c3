# The rules as `scopa explain` gives them. The engine works each example.
- id: suits
  title: The suits
  text: >-
    An Italian pack has denari (coins), coppe (cups), spade (swords) and bastoni (batons). In a
    French pack, diamonds, hearts, spades and clubs take their places. A suit makes no difference to
    a capture. It counts at the end: most {denari} scores 1, and the primiera takes the best card of
    each suit.
  show: [suits]
  examples:
    - {best: {Anna: 7d 6c 1s Rb}}
- id: ace
  title: The ace
  text: >-
    The ace captures as 1. In the primiera it is worth 16, which only a seven and a six beat.
  examples:
    - {ask: primiera-value, card: 1c}
- id: fante
  title: The Fante
  text: >-
    The Fante is the figure that stands on foot, without a crown. In the south of Italy it is often
    called the donna. It captures as 8, and is worth 10 in the primiera. In a French pack, the jack
    takes its place.
  examples:
    - {table: 3d 5c 10s, play: Fb}
- id: cavallo
  title: The Cavallo
  text: >-
    The Cavallo is the figure on horseback. It captures as 9, and is worth 10 in the primiera. In a
    French pack, the queen takes its place.
  examples:
    - {table: 2d 7c 10s, play: Cb}
- id: re
  title: The Re
  text: >-
    The Re is the king, the figure with a crown. It captures as 10, and is worth 10 in the primiera.
    If three or four kings lie on the opening table, the cards are dealt again.
  examples:
    - {table: 4d 6c 9s, play: Rb}
- id: jack-and-queen
  title: The jack and the queen
  text: >-
    In a French pack the jack captures as 8 and the queen as 9, like the Fante and the Cavallo. Many
    tables play it the other way round, so agree on it first. With an Italian pack, the donna is
    usually the Fante, which captures as 8.
  examples:
    - {card: Fs}
- id: dealing
  title: Dealing
  text: >-
    Each player gets three cards, and four go face up on the table. If three or four of those are
    kings, the same dealer deals again. When the hands are empty each player gets three more, and
    the table none. The player after the dealer leads every round, and deals next.
  examples:
    - {ask: rounds}
- id: capturing
  title: Capturing
  text: >-
    A played card takes a table card of the same value. Only if there is none may it take several
    cards that add up to its value. If there is a choice, the player chooses.
  examples:
    - {table: 3c 4b 7d 10s, play: 7s}
- id: ballare
  title: Ballare
  text: >-
    To lay a card on the table without capturing. It is allowed only if that card can take nothing,
    whatever the other cards in the hand could take.
  examples:
    - {table: 2d 4c 10s, play: 5b}
- id: spariglio
  title: The spariglio
  text: >-
    A capture of several cards that add up to the played card. Taking an equal card removes a pair,
    but this leaves an odd number of each of those values in play. It is a matter of tactics, and
    scores nothing by itself.
  examples:
    - {table: 3d 4c 10s, play: 7b}
- id: mulinello
  title: The mulinello
  text: >-
    A run of captures by one side, often of scope, while the other must keep laying cards on an
    empty table. It is not a rule: each scopa in it scores 1, as usual.
  examples:
    - {table: 4c, play: 4s x 4c}
- id: scopa
  title: The scopa
  text: >-
    A capture that empties the table is a scopa, and scores 1. The exception is the very last
    play of the deal, which is never a scopa.
  examples:
    - {table: 2c 3d, play: 5s x 2c 3d}
- id: leftovers
  title: The leftovers
  text: >-
    The cards still on the table after the last play go to the side that captured last. They are
    not a scopa, but they count for every other point.
  examples:
    - {table: 4c 7d 9s, plays: [4s x 4c, 2b], last: true}
- id: cards
  title: Most cards
  text: The side with most cards scores 1. A tie scores for nobody.
  examples:
    - {cards: 22-18}
- id: coins
  title: Most {denari}
  text: The side with most {denari} scores 1. A tie scores for nobody.
  examples:
    - {coins: 5-5}
- id: settebello
  title: The settebello
  text: The side with the seven of {denari} scores 1.
  examples:
    - {ask: settebello, best: {Anna: 6d 7c 7s 5b, Bruno: 7d 2c 1s 7b}}
- id: re-bello
  title: The re bello
  text: >-
    The re bello is the king of {denari}. By the standard rules it is a king like any other. Where
    it is agreed as a house rule, the side that has it scores 1.
  rules: {re_bello: true}
  examples:
    - {ask: re_bello, piles: {Anna: 10d 7c 3s 4s, Bruno: rest}}
- id: primiera
  title: The primiera
  text: >-
    Each side adds up its best card of each suit, counting a seven 21, a six 18, an ace 16, a five
    15, a four 14, a three 13, a two 12 and a court card 10. The highest total scores 1. A side
    that lacks a suit cannot win it.
  examples:
    - {best: {Anna: 7d 7c 7s 10b, Bruno: 6d 6c 6s 7b}}
- id: ties
  title: Ties
  text: >-
    A category in which the highest sides are level scores for nobody. If the leaders of the match
    are level at or past the target, everyone plays another deal.
  examples:
    - {totals: 12-12}
- id: winning
  title: Winning the match
  text: >-
    Totals are compared only when a deal ends. A side wins if it has 11 or more and is ahead. If
    both have passed 11, the higher wins; if they are level, another deal is played.
  examples:
    - {totals: 13-12}
