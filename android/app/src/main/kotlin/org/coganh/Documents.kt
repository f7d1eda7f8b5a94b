package org.coganh

import android.app.Activity
import android.content.ContentResolver
import android.content.Intent
import android.net.Uri
import android.widget.Toast
import org.coganh.core.Event
import java.io.File
import java.io.FileOutputStream
import kotlin.concurrent.thread

/**
 * Saves and opens files through the system's picker, which needs no permission. The process may end while the picker
 * is open, so a text to save waits in a file, and the code of a request to open is the most bytes to read.
 */
class Documents(private val activity: Activity, private val send: (Event) -> Unit) {
    private val toSave: File = File(activity.noBackupFilesDir, "to-save")

    fun save(name: String, text: String) {
        runCatching {
            toSave.writeText(text)
            // The picker adds the type's own ending to a name that has another.
            val type = if (name.endsWith(".json")) "application/json" else "text/plain"
            ask(SAVE, Intent(Intent.ACTION_CREATE_DOCUMENT).putExtra(Intent.EXTRA_TITLE, name), type)
        }.onFailure { giveUp(cancelled = false) }
    }

    fun pick(maxBytes: UInt): Unit = ask(maxBytes.toInt(), Intent(Intent.ACTION_OPEN_DOCUMENT), "*/*")

    private fun ask(request: Int, intent: Intent, type: String): Unit =
        activity.startActivityForResult(intent.addCategory(Intent.CATEGORY_OPENABLE).setType(type), request)

    fun onChosen(request: Int, file: Uri?) {
        when {
            request != SAVE -> if (file != null) read(file, limit = request, Event::OpenFile)
            file == null -> giveUp(cancelled = true)
            else -> thread { runCatching { write(file) }.onFailure { giveUp(cancelled = false) } }
        }
    }

    /** Opens the file, text or link that another app or the launcher has sent. A text beside a file is its caption. */
    @Suppress("DEPRECATION") // Android 12 and earlier have no typed extras.
    fun open(intent: Intent) {
        val attached: Uri? = intent.getParcelableExtra(Intent.EXTRA_STREAM)
        // A path is never read, since it could name one of the app's own files.
        val file = (attached ?: intent.data)?.takeIf { it.scheme == ContentResolver.SCHEME_CONTENT }
        val text = intent.getCharSequenceExtra(Intent.EXTRA_TEXT) ?: intent.dataString
        when {
            file != null -> read(file, SHARED_BYTES, Event::OpenShared)
            text != null -> send(Event.OpenText(text.toString()))
        }
    }

    /** Google Drive refuses the mode "wt", and with "w" other providers keep the end of a longer file. */
    private fun write(file: Uri) {
        val bytes = toSave.readBytes().also { toSave.delete() }
        checkNotNull(activity.contentResolver.openOutputStream(file, "w")).use { stream ->
            stream.write(bytes)
            // A pipe has no size, and can't be cut.
            (stream as? FileOutputStream)?.channel?.takeIf { it.size() > bytes.size }?.truncate(bytes.size.toLong())
        }
    }

    private fun giveUp(cancelled: Boolean) {
        toSave.delete()
        send(Event.FileNotSaved(cancelled))
    }

    /** In the background, since a file may be on the network. */
    private fun read(file: Uri, limit: Int, event: (ByteArray) -> Event) {
        thread {
            runCatching { checkNotNull(activity.contentResolver.openInputStream(file)).readAtMost(limit) }
                .fold({ send(event(it)) }, activity::warn)
        }
    }

    private companion object {
        const val SAVE: Int = 0

        /** More than the core accepts, so that it is the one to refuse a long file. */
        const val SHARED_BYTES: Int = 20_000_001
    }
}

/** Tells the player, in the system's own words, that something they asked of it failed. */
fun Activity.warn(cause: Throwable): Unit = runOnUiThread {
    Toast.makeText(this, cause.localizedMessage ?: cause.toString(), Toast.LENGTH_LONG).show()
}
