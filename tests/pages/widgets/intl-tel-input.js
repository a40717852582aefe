import intlTelInput from 'intl-tel-input/intlTelInputWithUtils';
import 'intl-tel-input/styles';
import { mount, question } from './shared/plain-page.js';

mount(question('phone', 'Phone', '<input id="phone" name="phone" type="tel" class="control">'), () => ({
  phone: phone.getNumber(),
  phoneCountry: phone.getSelectedCountry()?.iso2 ?? '',
}));

const phone = intlTelInput(document.getElementById('phone'), { initialCountry: 'de' });
