import { AUTHORIZED, SPONSORSHIP } from './options.js';
import { Question } from './react-page.jsx';
import './yes-no.css';

const QUESTIONS = [['authorized', 'c41f7e02-5b9d', AUTHORIZED], ['sponsorship', '9a03d6b8-e217', SPONSORSHIP]];

function Pair({ name, value, onChange }) {
  const button = (caption, answer) => (
    <button className={`_option_r82mx_31 ${value === answer ? '_active_r82mx_58' : ''}`}
      onClick={() => onChange(value === answer ? null : answer)}>{caption}</button>
  );
  return (
    <div className="_yesno_k3v9q_14">
      {button('Yes', true)}
      {button('No', false)}
      <input type="checkbox" className="_input_r82mx_77" tabIndex={-1} name={name} checked={value === true} readOnly />
    </div>
  );
}

/** Ashby's markup: buttons with no type, and labels whose `for` is a name that no element has as its id. */
export function YesNoQuestions({ values, set }) {
  return QUESTIONS.map(([field, name, label]) => (
    <Question key={name} id={name} label={label}>
      <Pair name={name} value={values[field]} onChange={(answer) => set(field, answer)} />
    </Question>
  ));
}
