import sharp from 'sharp';

const NIGHT = '#060911';

function bore(index: number): string {
  const round = index === 0 ? '<circle cy="-21" r="6.4" fill="#d6453a"/><circle cy="-21" r="2.2" fill="#ffd9a0"/>' : '';
  return `<g transform="rotate(${index * 60})">
    <circle cy="-21" r="8.4" fill="${NIGHT}" stroke="#7c5a22" stroke-width="1.2"/>${round}
    <circle cy="-40" r="7" fill="black" opacity=".35" transform="rotate(30)" clip-path="url(#rim)"/>
  </g>`;
}

/** The drum with one live round. It stays within the middle 80%, which no launcher's mask cuts. */
const DRUM = `<svg xmlns="http://www.w3.org/2000/svg" viewBox="-50 -50 100 100" width="512" height="512">
  <radialGradient id="felt"><stop offset=".5" stop-color="#14503c"/><stop offset="1" stop-color="${NIGHT}"/></radialGradient>
  <linearGradient id="brass" x2=".6" y2="1"><stop stop-color="#f7dc9a"/><stop offset="1" stop-color="#b3843a"/></linearGradient>
  <clipPath id="rim"><circle r="36"/></clipPath>
  <rect x="-50" y="-50" width="100" height="100" fill="url(#felt)"/>
  <circle r="36" fill="url(#brass)"/>
  ${Array.from({ length: 6 }, (_, index) => bore(index)).join('')}
  <circle r="4.5" fill="#7c5a22"/>
</svg>`;

export function appIcon(size: number): Promise<Uint8Array> {
  return sharp(Buffer.from(DRUM)).resize(size).png({ palette: true }).toBuffer();
}
