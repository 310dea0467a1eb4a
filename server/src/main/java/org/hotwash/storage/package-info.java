/** What keeps data safe on one machine: durable files, folder locks, scratch space and background threads. */
package org.hotwash.storage;
