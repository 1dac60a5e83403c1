import { encode } from 'uqr';
import type { GameTypes } from '../../../play/rules.ts';
import { centred, list, page } from '../../../ui/kit.ts';
import { linkOffer } from '../../../ui/link-offer.ts';
import type { TableUi } from '../../../ui/table-view.ts';
import { COLOR, SPACE, TYPE } from '../../../ui/theme.ts';
import { type Art, column, type OpenPage, picture, row, text } from '../../../ui/widget.ts';

const TITLE = 'Invite by Link';
/** In modules. Readers need this much white around the code. */
const QUIET_ZONE = 4;
const ONLY_HERE = /^(localhost|127\.[\d.]+|\[::1\])$/;

export interface InvitationOptions {
  readonly link: string;
  readonly code?: string;
  readonly isConnected: boolean;
  leave(): void;
}

function qrCode(link: string): Art {
  return {
    id: `qr ${link}`,
    paint(canvas, width): void {
      const { data, size } = encode(link, { border: QUIET_ZONE });
      const step = width / size;
      canvas.fillStyle = '#fff';
      canvas.fillRect(0, 0, width, width);
      canvas.fillStyle = '#000';
      // One path, so that no seam shows between neighbours.
      canvas.beginPath();
      for (const [y, line] of data.entries())
        for (const [x, isDark] of line.entries()) if (isDark) canvas.rect(x * step, y * step, step, step);
      canvas.fill();
    },
  };
}

export function invitationPage(
  ui: TableUi<GameTypes>,
  { link, code, isConnected, leave }: InvitationOptions,
): OpenPage {
  const { shape, selection, select } = ui;
  const purpose = ONLY_HERE.test(new URL(link).hostname)
    ? 'This address works only on this computer. For a friend on your network, start with --host, and invite from the address that it prints.'
    : 'Send this to one friend. The duel begins when they sit down, and waits if you leave.';
  const qr = picture(qrCode(link), shape.tight ? 132 : 168, undefined, {
    alignSelf: 'center',
    semantics: { role: 'img', label: 'The invite link as a QR code' },
  });
  const ways = column({ gap: SPACE.xs, align: 'center' }, [
    qr,
    !!code && text('Or they enter this code under Play a Friend', centred(TYPE.small)),
    !!code && text(code, centred({ ...TYPE.body, size: 22, spacing: 2, color: COLOR.gold })),
  ]);
  const offer = column({ gap: SPACE.xs }, [
    linkOffer(shape, {
      name: 'Invite link',
      url: link,
      status: selection.status ?? purpose,
      onStatus: (status) => select({ status }),
    }),
    text(
      isConnected ? 'Waiting for your friend to open it…' : 'Reconnecting…',
      centred({ ...TYPE.detail, color: COLOR.gold }),
    ),
  ]);
  const isTall = shape.form === 'tall';
  const parts = isTall
    ? [ways, offer]
    : [
        row({ align: 'center' }, [
          { ...ways, width: 236 },
          { ...offer, flex: 1 },
        ]),
      ];
  const content = list('Invitation', parts, { padding: [SPACE.xs, 0] });
  return { dialog: page(shape, TITLE, { label: 'Close', onPress: leave }, content, isTall ? 420 : 660) };
}
