/** Opens text files, archives and workbooks as tables of cells, without giving them meaning. */
package glad.data.file;
