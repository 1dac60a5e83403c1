export const SLOTS = 6;
export const MAX_HEALTH = 3;

const CARDS = [
  { id: 'tell', name: 'Read Tell', category: 'utility', text: 'Learn if the next chamber is live or blank.' },
  { id: 'nerve', name: 'Steel Nerve', category: 'defense', text: 'Block the next live bullet that would hit you.' },
  { id: 'spin', name: 'Wild Spin', category: 'risk', text: 'Randomize the live round and the chamber.' },
  { id: 'stack', name: 'Stack Odds', category: 'risk', text: 'Move the live round one slot forward.' },
  { id: 'wager', name: 'Blood Wager', category: 'risk', text: 'If this shot is blank, it still deals 1 damage.' },
  { id: 'cold', name: 'Cold Read', category: 'utility', text: "Steal the dealer's guard, if they have one." },
];

const DEALER_DELAY_MS = 1100;

const randomInt = (n) => Math.floor(Math.random() * n);
const chance = (p) => Math.random() < p;
const newSide = (status) => ({ health: MAX_HEALTH, guard: false, wager: false, peek: null, status });

function drawHand() {
  const pool = [...CARDS];
  return Array.from({ length: 3 }, () => pool.splice(randomInt(pool.length), 1)[0]);
}

/** The rules and the dealer. `on` receives change(state), turn(slot), spin(slot) and hit(). */
export function createGame(on) {
  let state;
  let timer;

  const isLive = () => state.slot === state.liveSlot;
  const later = (step) => (timer = setTimeout(step, DEALER_DELAY_MS));

  function clearPeeks() {
    state.player.peek = state.dealer.peek = null;
  }

  /** Applies a card and returns its log line. */
  function applyCard(card, side) {
    const mine = side === state.player;
    const rival = mine ? state.dealer : state.player;
    switch (card.id) {
      case 'tell':
        side.peek = isLive() ? 'live' : 'blank';
        return mine
          ? `Read Tell: the next chamber is ${isLive() ? 'LIVE' : 'blank'}.`
          : 'The dealer studies the chamber.';
      case 'nerve':
        side.guard = true;
        return mine ? 'You steel yourself against the next live bullet.' : 'The dealer raises a guard.';
      case 'spin':
        state.liveSlot = randomInt(SLOTS);
        state.slot = randomInt(SLOTS);
        clearPeeks();
        on.spin(state.slot);
        return `${mine ? 'You spin' : 'The dealer spins'} the cylinder. All bets are off.`;
      case 'stack':
        state.liveSlot = (state.liveSlot + 1) % SLOTS;
        clearPeeks();
        return 'The live round shifted one slot forward.';
      case 'wager':
        side.wager = true;
        return `${mine ? 'You arm' : 'The dealer arms'} a Blood Wager. Even a blank will hurt.`;
      case 'cold':
        if (!rival.guard) return mine ? 'The dealer gave nothing away.' : 'The dealer finds nothing to steal.';
        rival.guard = false;
        side.guard = true;
        return mine ? "You steal the dealer's guard." : 'The dealer steals your guard.';
    }
  }

  function fire(shooter, target) {
    const victim = target === state.player ? 'You take' : 'The dealer takes';
    if (isLive() && target.guard) {
      target.guard = false;
      state.log = `Bang! ${target === state.player ? 'Your' : "The dealer's"} guard blocks the bullet.`;
    } else if (isLive()) {
      target.health--;
      state.log = `Bang! Live round. ${victim} 1 damage.`;
      on.hit();
    } else if (shooter.wager) {
      target.health--;
      state.log = `Blank, but the Blood Wager bites. ${victim} 1 damage.`;
    } else {
      state.log = 'Click. Blank chamber. Nobody gets hit.';
    }
    shooter.wager = false;
    clearPeeks();

    state.slot = (state.slot + 1) % SLOTS;
    if (state.slot === 0) {
      state.round++;
      state.liveSlot = randomInt(SLOTS);
      on.spin(state.slot);
    } else {
      on.turn(state.slot);
    }

    if (target.health === 0) {
      state.phase = 'over';
      state.winner = target === state.player ? 'dealer' : 'player';
      state.player.status = 'Match over.';
    }
  }

  function chooseDealerCard() {
    const { dealer } = state;
    const hand = drawHand();
    const maybe = (id, p) => chance(p) && hand.find((card) => card.id === id);
    return (
      (!dealer.guard && isLive() && maybe('nerve', 0.6)) ||
      (!dealer.peek && maybe('tell', 0.5)) ||
      (dealer.health === 1 && maybe('spin', 0.5)) ||
      (!isLive() && maybe('wager', 0.45)) ||
      hand[randomInt(hand.length)]
    );
  }

  function dealerAimsAtPlayer(card) {
    const { dealer, player } = state;
    if (dealer.peek === 'live') return !player.guard;
    if (dealer.peek === 'blank') return dealer.wager;
    if (card.id === 'nerve' && isLive()) return chance(0.25);
    if (player.health === 1) return chance(0.85);
    if (dealer.health === 1) return chance(0.75);
    return chance(0.58);
  }

  function dealerPlays() {
    const card = chooseDealerCard();
    state.dealer.status = `Plays ${card.name}`;
    state.log = applyCard(card, state.dealer);
    later(() => dealerShoots(card));
    on.change(state);
  }

  function dealerShoots(card) {
    const atPlayer = dealerAimsAtPlayer(card);
    state.dealer.status = atPlayer ? 'Dealer pushed the shot your way.' : 'Dealer risked a self-shot.';
    fire(state.dealer, atPlayer ? state.player : state.dealer);
    if (!state.winner) {
      state.phase = 'card';
      state.player.status = 'Choose a card.';
    }
    on.change(state);
  }

  return {
    newMatch() {
      clearTimeout(timer);
      state = {
        phase: 'card',
        round: 1,
        slot: 0,
        liveSlot: randomInt(SLOTS),
        player: newSide('Choose a card.'),
        dealer: newSide('Waiting for your move.'),
        hand: drawHand(),
        selected: null,
        winner: null,
        log: 'Pick a card, then decide where the shot goes.',
      };
      on.spin(state.slot);
      on.change(state);
    },

    playCard(index) {
      if (state.phase !== 'card') return;
      state.phase = 'target';
      state.selected = index;
      state.log = applyCard(state.hand[index], state.player);
      state.player.status = 'Now choose who faces the chamber.';
      on.change(state);
    },

    /** @param {'player' | 'dealer'} target */
    shoot(target) {
      if (state.phase !== 'target') return;
      fire(state.player, state[target]);
      state.hand = drawHand();
      state.selected = null;
      if (!state.winner) {
        state.phase = 'dealer';
        state.player.status = 'Waiting for the dealer.';
        state.dealer.status = 'Thinking…';
        later(dealerPlays);
      }
      on.change(state);
    },
  };
}
