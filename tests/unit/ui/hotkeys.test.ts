import { expect, test } from 'vitest';
import { hotkeyOf } from '../../../src/ui/hotkeys.ts';

test.for([
  ['US', 's', 'KeyS', 'S'],
  ['Caps Lock', 'S', 'KeyS', 'S'],
  ['AZERTY', '&', 'Digit1', '1'],
  ['AZERTY', 'é', 'Digit2', '2'],
  ['AZERTY with Caps Lock', 'É', 'Digit2', '2'],
  ['AZERTY', 'm', 'Semicolon', 'M'],
  ['AZERTY', ',', 'KeyM', ','],
  ['AZERTY', '²', 'Backquote', '`'],
  ['German', 'y', 'KeyZ', 'Y'],
  ['German', 'Dead', 'Backquote', '`'],
  ['Czech', '+', 'Digit1', '1'],
  ['numpad', '3', 'Numpad3', '3'],
  ['numpad without Num Lock', 'PageDown', 'Numpad3', 'PageDown'],
  ['Russian', 'ы', 'KeyS', 'S'],
  ['Russian with Caps Lock', 'Ь', 'KeyV', 'V'],
  ['Russian', 'ё', 'Backquote', '`'],
  ['Greek', 'δ', 'KeyD', 'D'],
  ['Greek', ';', 'KeyQ', 'Q'],
  ['Hebrew', "'", 'KeyW', 'W'],
  ['Arabic', 'لا', 'KeyB', 'B'],
  ['Hindi', '्', 'KeyD', 'D'],
  ['an input method', 'Process', 'KeyG', 'G'],
  ['Turkish', 'ı', 'KeyI', 'I'],
  ['Dvorak', 'o', 'KeyS', 'O'],
  ['Dvorak', 's', 'Semicolon', 'S'],
  ['Dvorak', "'", 'KeyQ', "'"],
  ['Dvorak', '.', 'KeyE', '.'],
  ['Bépo', 'é', 'KeyW', 'É'],
  ['Programmer Dvorak', '7', 'Digit2', '7'],
  ['an on-screen keyboard', 'm', '', 'M'],
  ['US', 'F2', 'F2', 'F2'],
])('%s: %s at %s means %s', ([, key, code, hotkey]) => {
  expect(hotkeyOf({ key, code })).toBe(hotkey);
});
