package org.coganh

import android.content.Intent
import android.graphics.BitmapFactory
import android.net.Uri
import android.provider.OpenableColumns
import org.junit.Assert.assertEquals
import org.junit.Assert.assertFalse
import org.junit.Assert.assertNull
import org.junit.Assert.assertThrows
import org.junit.Assert.assertTrue
import org.junit.Before
import org.junit.Rule
import org.junit.Test
import org.junit.runner.RunWith
import org.robolectric.Shadows.shadowOf
import java.io.File
import java.io.FileNotFoundException

/** Pictures on their way to other apps. */
@RunWith(PhoneRunner::class)
@Suppress("DEPRECATION") // Android 12 and earlier have no typed extras.
class PicturesTest {
    @get:Rule val phone: Phone = Phone()

    @Before fun open() {
        phone.launch(Intent(Intent.ACTION_SEND).setType("text/plain").putExtra(Intent.EXTRA_TEXT, "c2c3 a5b4 c3d4"))
        phone.press("menu", "picture")
        phone.await { screen -> screen.bar.all { it.enabled } }
    }

    /** What the share sheet is given after a press on [action]. */
    private fun share(action: String): Intent {
        phone.press(action)
        phone.await { shadowOf(phone.activity).peekNextStartedActivity() != null }
        return shadowOf(phone.activity).nextStartedActivity.getParcelableExtra(Intent.EXTRA_INTENT)!!
    }

    private val Intent.file: Uri get() = getParcelableExtra(Intent.EXTRA_STREAM)!!

    @Test fun anotherAppCanReadThePositionAndTheGame() {
        val resolver = phone.activity.contentResolver
        val pictures = listOf(Triple("share-position", "png", 1080), Triple("share-game", "gif", 480))
        for ((action, ending, width) in pictures) {
            val offer = share(action)
            assertEquals(listOf("image/$ending", "image/$ending"), listOf(offer.type, resolver.getType(offer.file)))
            assertTrue(offer.flags and Intent.FLAG_GRANT_READ_URI_PERMISSION != 0)
            val bytes = resolver.openInputStream(offer.file)!!.use { it.readBytes() }
            assertEquals(width, BitmapFactory.decodeByteArray(bytes, 0, bytes.size).width)
            resolver.query(offer.file, arrayOf(OpenableColumns.SIZE, OpenableColumns.DISPLAY_NAME), null, null)!!.use {
                it.moveToFirst()
                assertEquals(bytes.size to "co-ganh.$ending", it.getInt(0) to it.getString(1))
            }
        }
    }

    @Test fun onlySharedFilesAreOfferedAndOnlyToRead() {
        val (resolver, file) = phone.activity.contentResolver to share("share-position").file
        assertFalse(phone.activity.packageManager.resolveContentProvider(file.authority!!, 0)!!.exported)
        assertThrows(FileNotFoundException::class.java) { resolver.openFileDescriptor(file, "w") }
        File(phone.activity.cacheDir, "private").writeText("not shared")
        val outside = file.buildUpon().path("").appendPath("../private").build()
        assertThrows(FileNotFoundException::class.java) { resolver.openFileDescriptor(outside, "r") }
    }

    @Test fun aFileGoesOnceItIsADayOld() {
        val resolver = phone.activity.contentResolver
        val old = share("share-position").file
        File(phone.activity.cacheDir, "shared").listFiles()!!.single().setLastModified(1000)
        val recent = share("share-position").file
        share("share-game")
        assertNull(resolver.query(old, null, null, null))
        resolver.query(recent, null, null, null)!!.use { assertEquals(1, it.count) }
    }
}
