Option Explicit

Private Sub Workbook_Open()
    RegisterHelp
    ' A workbook that opened first has calculated without the functions.
    If Workbooks.Count > 0 Then Application.CalculateFull
End Sub
