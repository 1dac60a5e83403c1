const BUTTONS = { A: 0, B: 1, Start: 9, Up: 12, Down: 13, Left: 14, Right: 15 };

/** Runs in the page. A browser cannot be given a gamepad, so this stands in for what it would report of one. */
function plugIn(buttons) {
  const pad = { mapping: 'standard', axes: [0, 0, 0, 0], buttons: Array.from({ length: 17 }, () => ({})) };
  const waiting = [];
  const polled = () => new Promise((resolve) => waiting.push(resolve));
  const gamepad = {
    polls: 0,
    isConnected: true,
    /** Each press lasts for one reading. */
    async press(name) {
      for (const pressed of [true, false]) {
        if (typeof name === 'string') pad.buttons[buttons[name]].pressed = pressed;
        else pad.axes = pressed ? name : [0, 0, 0, 0];
        await polled();
      }
    },
  };
  navigator.getGamepads = () => {
    gamepad.polls++;
    for (const resolve of waiting.splice(0)) resolve();
    return [null, gamepad.isConnected ? pad : null];
  };
  window.gamepad = gamepad;
  dispatchEvent(Object.assign(new Event('gamepadconnected'), { gamepad: pad }));
  return polled();
}

/** Gives what presses buttons by name, in turn. Four numbers in place of a name tilt the sticks. */
export async function connectGamepad(page) {
  await page.evaluate(plugIn, BUTTONS);
  return (...names) =>
    page.evaluate(async (all) => {
      for (const name of all) await window.gamepad.press(name);
    }, names);
}
