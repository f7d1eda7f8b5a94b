package org.coganh

import android.content.ClipData
import android.content.ContentProvider
import android.content.ContentValues
import android.content.Context
import android.content.Intent
import android.database.Cursor
import android.database.MatrixCursor
import android.net.Uri
import android.os.ParcelFileDescriptor
import android.provider.OpenableColumns
import org.coganh.core.Effect
import java.io.File
import java.io.FileNotFoundException
import java.util.UUID

/**
 * Lets the app that the player shares a file with read it, at `content://AUTHORITY/ID/NAME?type=TYPE`. Each file has an
 * id of its own, since other apps remember what they have read from an address.
 */
class SharedFiles : ContentProvider() {
    override fun onCreate(): Boolean = true

    override fun getType(uri: Uri): String? = uri.getQueryParameter(TYPE)

    override fun openFile(uri: Uri, mode: String): ParcelFileDescriptor {
        if (mode != "r") throw FileNotFoundException("$uri can only be read")
        return ParcelFileDescriptor.open(find(uri) ?: throw FileNotFoundException("$uri"), READ_ONLY)
    }

    override fun query(uri: Uri, columns: Array<String>?, where: String?, args: Array<String>?, by: String?): Cursor? {
        val file = find(uri) ?: return null
        val facts = mapOf(OpenableColumns.DISPLAY_NAME to uri.lastPathSegment, OpenableColumns.SIZE to file.length())
        val known = columns?.filter(facts::containsKey) ?: facts.keys
        return MatrixCursor(known.toTypedArray()).apply { addRow(known.map(facts::get)) }
    }

    override fun insert(uri: Uri, values: ContentValues?): Uri? = null

    override fun update(uri: Uri, values: ContentValues?, where: String?, args: Array<String>?): Int = 0

    override fun delete(uri: Uri, where: String?, args: Array<String>?): Int = 0

    /** Among the folder's own files, so that no address can lead out of it. */
    private fun find(uri: Uri): File? {
        val id = uri.pathSegments.firstOrNull()
        return folder(context!!).listFiles()?.find { it.name == id }
    }

    companion object {
        private const val AUTHORITY: String = "org.coganh.shared"
        private const val TYPE: String = "type"
        private const val READ_ONLY: Int = ParcelFileDescriptor.MODE_READ_ONLY

        /** The other app may read a file only when it sends it, which can be much later. */
        private const val KEPT_MS: Long = 24 * 60 * 60 * 1000L

        private fun folder(context: Context): File = File(context.cacheDir, "shared")

        /** Stores [file], and returns the intent that sends it. */
        fun offer(context: Context, file: Effect.ShareFile): Intent {
            val folder = folder(context).apply { mkdirs() }
            val oldestMs = System.currentTimeMillis() - KEPT_MS
            folder.listFiles()?.filter { it.lastModified() < oldestMs }?.forEach(File::delete)
            val id = UUID.randomUUID().toString()
            File(folder, id).writeBytes(file.bytes)
            val address = Uri.parse("content://$AUTHORITY/$id").buildUpon().appendPath(file.name)
            val uri = address.appendQueryParameter(TYPE, file.mediaType).build()
            return Intent(Intent.ACTION_SEND).setType(file.mediaType).putExtra(Intent.EXTRA_STREAM, uri).apply {
                // The permission covers the clip, and the share sheet's preview needs it too.
                clipData = ClipData(file.name, arrayOf(file.mediaType), ClipData.Item(uri))
                addFlags(Intent.FLAG_GRANT_READ_URI_PERMISSION)
            }
        }
    }
}
