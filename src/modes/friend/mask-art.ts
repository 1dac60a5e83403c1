import ghost from 'icon:floating-ghost';
import toad from 'icon:frog-prince';
import jester from 'icon:jester-hat';
import doctor from 'icon:plague-doctor-profile';
import crown from 'icon:queen-crown';
import raven from 'icon:raven';
import helm from 'icon:visored-helm';
import witch from 'icon:witch-face';
import type { Mask } from '../../friend/terms.ts';
import { illustration } from '../../ui/art.ts';
import { COLOR } from '../../ui/theme.ts';
import type { Art } from '../../ui/widget.ts';

export const MASK_ART: Readonly<Record<Mask, Art>> = {
  harlequin: illustration(jester, COLOR.gold),
  'plague-doctor': illustration(doctor, '#a9e4f2'),
  'red-duchess': illustration(crown, COLOR.red),
  'toad-banker': illustration(toad, COLOR.green),
  witch: illustration(witch, '#c39bff'),
  'knight-nit': illustration(helm, COLOR.muted),
  'magpie-fence': illustration(raven, COLOR.blue),
  'railbird-ghost': illustration(ghost, '#8ff0e0'),
};
