// Everything that waits for the first frame.
import './review.css';

export { BookmarkMarks } from './notes/BookmarkMarks';
export { NoteList } from './notes/NoteList';
export { OverMap } from './OverMap';
export { Review } from './Review';
export { RoomMenu } from './room/RoomMenu';
