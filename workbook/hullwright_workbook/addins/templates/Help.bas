' Puts each function's help into Excel's function dialog.
Option Explicit
Option Private Module

Public Sub RegisterHelp()
    ' Excel refuses to describe the functions of a hidden workbook.
    Application.ScreenUpdating = False
    ThisWorkbook.IsAddin = False
    On Error Resume Next  ' The functions work without their help, so hide the add-in again.
    DescribeAll
    On Error GoTo 0
    ThisWorkbook.IsAddin = True
    ThisWorkbook.Saved = True
    Application.ScreenUpdating = True
End Sub

Private Sub Describe(ByVal FunctionName As String, ByVal Summary As String, ByVal Hints As Variant)
    Dim macro As String
    macro = "'" & ThisWorkbook.Name & "'!" & FunctionName
    If UBound(Hints) < 0 Then
        Application.MacroOptions macro, Description:=Summary, Category:="Hullwright"
    Else
        Application.MacroOptions macro, Description:=Summary, Category:="Hullwright", _
            ArgumentDescriptions:=Hints
    End If
End Sub

Private Sub DescribeAll()
@calls
End Sub

' One procedure for each function, since VBA limits the size of a procedure.
@procedures
