/** What keeps data safe: durable files, stores, the database, locks, scratch space and background threads. */
package org.hotwash.storage;
