export const choices = () => [];

export const screen = ({ view }) => `${view.stones}`;
