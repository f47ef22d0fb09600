// Days of the player's own calendar, written like 2027-01-05.

/** @param {Date} date */
export function dayOf(date) {
  const parts = [date.getFullYear(), date.getMonth() + 1, date.getDate()];
  return parts.map((part) => String(part).padStart(2, "0")).join("-");
}

export function today() {
  return dayOf(new Date());
}

/** @param {string} day Noon is a time that every day has, whatever the clocks do. */
export function dateOf(day) {
  return new Date(`${day}T12:00`);
}

/** @param {unknown} value */
export function isDay(value) {
  return typeof value === "string" && /^\d{4}-/.test(value) && dayOf(dateOf(value)) === value;
}

/** @param {string} day */
export function dayBefore(day) {
  const date = dateOf(day);
  date.setDate(date.getDate() - 1);
  return dayOf(date);
}

/**
 * @param {string} day
 * @param {Intl.DateTimeFormatOptions} [options]
 */
export function dayText(day, options = { day: "numeric", month: "short" }) {
  return dateOf(day).toLocaleDateString("en-GB", options);
}
