import type { GameTypes } from '../play/rules.ts';
import { button, centred } from './kit.ts';
import type { TableUi } from './table-view.ts';
import { COLOR, glassOf, RADIUS, SPACE, TYPE } from './theme.ts';
import { type Art, column, picture, row, text, type Widget } from './widget.ts';

/** A card in the colour of each table, fanned. */
const FAN: Art = {
  id: 'fan of tables',
  paint(canvas, width, height): void {
    canvas.translate(width / 2, height * 1.5);
    canvas.scale(height / 20, height / 20);
    canvas.rotate(-0.8);
    for (const fillStyle of ['#1fa872', '#9a5cf0', '#e0404f']) {
      canvas.rotate(0.4);
      canvas.beginPath();
      canvas.roundRect(-5.5, -29, 11, 16, 2);
      Object.assign(canvas, { fillStyle, strokeStyle: '#ffeab0', lineWidth: 1 });
      canvas.fill();
      canvas.stroke();
    }
  },
};

/** For the end of a game. */
export function lobbyButton<G extends GameTypes>({ shape, openLobby }: TableUi<G>, props?: Widget): Widget {
  return button(shape, { label: 'Lobby', hotkey: 'L', onPress: openLobby }, props);
}

/** For a game in progress, where it must also tell a newcomer that there is more to play. */
export function lobbySign<G extends GameTypes>({ shape, openLobby }: TableUi<G>, props?: Widget): Widget {
  const isWide = shape.form === 'wide' && !shape.tight;
  return (isWide ? row : column)(
    {
      key: 'lobby',
      control: { label: 'More Tables in the Lobby', hotkey: 'L', onPress: openLobby },
      skin: { ...glassOf(COLOR.gold, 0.35), radius: RADIUS.control },
      minHeight: shape.touch,
      padding: [0, isWide ? SPACE.l : SPACE.s],
      gap: isWide ? SPACE.s : 0,
      align: 'center',
      justify: 'center',
      ...props,
    },
    [
      picture(FAN, 36, shape.form === 'flat' ? 17 : 20),
      text('More Tables', centred({ ...(isWide ? { ...TYPE.label, size: 15 } : TYPE.small), color: COLOR.gold })),
    ],
  );
}
