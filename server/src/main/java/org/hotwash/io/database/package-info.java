/** The catalog's database, in SQLite or PostgreSQL. */
package org.hotwash.io.database;
