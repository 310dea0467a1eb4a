/** Stores in a bucket of S3, or of anything that speaks its protocol. */
package org.hotwash.cluster.s3;
