import IMask from 'imask';
import { mount, question } from './shared/plain-page.js';

mount(
  question('phone', 'Phone', '<input id="phone" name="phone" type="tel" class="control" placeholder="(___) ___-____">'),
  () => ({ phone: mask.unmaskedValue }),
);

const mask = IMask(document.getElementById('phone'), { mask: '(000) 000-0000' });
