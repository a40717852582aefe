import { useState } from 'react';
import DatePicker from 'react-datepicker';
import 'react-datepicker/dist/react-datepicker.css';
import { isoDay } from './shared/dates.js';
import { mount, Question } from './shared/react-page.jsx';

function StartDate({ set }) {
  const [selected, setSelected] = useState(null);

  function onChange(date) {
    setSelected(date);
    set('startDate', date ? isoDay(date) : '');
  }

  return (
    <Question id="start-date" label="Earliest start date">
      <DatePicker id="start-date" className="control" placeholderText="MM/DD/YYYY" minDate={new Date()}
        selected={selected} onChange={onChange} />
    </Question>
  );
}

mount({ startDate: '' }, StartDate);
