# From pivot, which does not replace this file once it is edited: d43ed99e510f22a0
# To draw the plot again, run: gnuplot speed-up-maze.gp
reset
set encoding utf8
set terminal svg size 560,609 dynamic enhanced font 'Helvetica,Arial,sans-serif,15' background '#ffffff'
set output 'speed-up-maze.svg'
# For a PDF or a PNG, use two of these lines instead:
# set terminal pdfcairo size 3.500in,3.806in fontscale 0.3375 linewidth 0.9 pointscale 0.85 dashlength 0.6 enhanced font 'Helvetica,15' background '#ffffff'
# set output 'speed-up-maze.pdf'
# set terminal pngcairo size 1120,1218 fontscale 1.5 linewidth 2 pointscale 3 enhanced font 'Helvetica,15' background '#ffffff'
# set output 'speed-up-maze.png'

# The columns: the board's side; the speed-up; and the low and the high end of its interval.

name1 = 'auto'
set style line 1 linecolor rgb '#000000' pointtype 7 pointsize 0.75 dashtype 1 linewidth 1.8
$line1 << END
5        13.1579     10.4558     20.0372
7        15.6989     13.2475     15.771
10       8.7813      7.37234     10.5644
14       11.0294     10.6684     11.7308
20       6.90476     6.05173     7.65385
28       7.5381      6.72049     7.76618
40       8.74214     8.04973     9.80731
56       9.64744     8.73043     10.2082
75       10.0591     9.68417     10.8049
100      11.1807     10.2796     11.8863
END

name2 = 'sweep'
set style line 2 linecolor rgb '#a01c80' pointtype 13 pointsize 0.75 dashtype 1 linewidth 1.8
$line2 << END
5        11.7647     8.60051     17.198
7        14.898      11.7104     16.447
10       3.41558     3.02558     4.339
14       2.04918     1.97822     2.37986
20       1.86096     1.75957     2.06907
28       1.88563     1.84141     2.10391
40       1.9146      1.83016     2.12621
56       1.96732     1.89399     2.13941
75       1.35544     1.16968     1.49051
100      1.34104     1.07739     1.49869
END

name3 = 'window'
set style line 3 linecolor rgb '#c8500a' pointtype 5 pointsize 0.75 dashtype 1 linewidth 1.8
$line3 << END
5        8.09717     6.83096     11.0099
7        8.56305     7.03717     9.02014
10       7.88606     7.07109     9.95845
14       12.605      11.0225     14.0221
20       8.42615     6.66028     9.26227
28       4.37415     4.2009      4.54749
40       4.89437     4.5647      5.24634
56       5.02504     4.87761     5.50402
75       5.43617     5.0295      5.74931
100      5.59036     5.28715     5.96517
END

name4 = 'wavefront'
set style line 4 linecolor rgb '#227fef' pointtype 11 pointsize 0.75 dashtype 1 linewidth 1.8
$line4 << END
5        1.3245      0.996427    2.38719
7        1.39713     1.31943     1.56932
10       1.39894     1.15446     1.62799
14       2.07182     1.82467     2.46428
20       2.43357     2.14424     2.68244
28       2.50195     2.3471      2.71119
40       2.57885     2.46506     2.94122
56       2.61739     2.56915     2.82011
75       1.87868     1.75899     2.02818
100      1.88235     1.82525     2.06557
END

name5 = 'zero-one'
set style line 5 linecolor rgb '#115931' pointtype 9 pointsize 0.75 dashtype 1 linewidth 1.8
$line5 << END
5        1.47059     1.3861      2.32334
7        2.60714     1.64054     3.22384
10       1.56548     1.30202     1.97839
14       1.15385     1.02842     1.31034
20       1.09091     0.981045    1.1517
28       1.08799     1.03249     1.09351
40       1.06923     0.957737    1.13357
56       1.04878     0.99776     1.05631
75       1.03441     0.902936    1.11445
100      1.04036     0.993341    1.0844
END

name6 = 'jump'
set style line 6 linecolor rgb '#4a08e0' pointtype 3 pointsize 0.75 dashtype 1 linewidth 1.8
$line6 << END
5        1.29032     0.918293    1.91776
7        1.7381      1.52697     1.81634
10       2.42396     2.17288     2.70156
14       4.46429     3.64323     4.67325
20       6.43253     5.33741     7.2865
28       7.49417     6.97922     8.7291
40       9.92857     8.4651      10.4263
56       10.4152     9.66289     10.6392
75       11.0367     10.2628     11.6504
100      11.528      10.3766     12.1748
END

name7 = 'bidirectional'
set style line 7 linecolor rgb '#eeb000' pointtype 8 pointsize 0.75 dashtype 1 linewidth 1.8
$line7 << END
5        0.873362    0.873362    1.26618
7        1.24255     1.13597     1.38711
10       1.25238     1.16129     1.27765
14       1.27119     1.15491     1.39216
20       1.22105     1.01563     1.4294
28       1.30162     1.22688     1.36803
40       1.33654     1.24313     1.34157
56       1.30303     1.2255      1.31305
75       1.35185     1.17632     1.39761
100      1.40181     1.21315     1.58323
END

name8 = 'bfs'
set style line 8 linecolor rgb '#808080' pointtype 6 pointsize 0.75 dashtype 1 linewidth 1.8
$line8 << END
5        1           1           1
7        1           1           1
10       1           1           1
14       1           1           1
20       1           1           1
28       1           1           1
40       1           1           1
56       1           1           1
75       1           1           1
100      1           1           1
END

name9 = 'bitset'
set style line 9 linecolor rgb '#3fc0f0' pointtype 4 pointsize 0.75 dashtype 1 linewidth 1.8
$line9 << END
5        0.858369    0.756055    1.19099
7        0.81337     0.777094    0.889155
10       0.782738    0.702665    0.949569
14       0.769231    0.678005    0.91344
20       0.883249    0.752081    0.964797
28       0.890582    0.873479    0.914019
40       0.914474    0.80622     0.991174
56       0.964744    0.873189    0.964744
75       0.937615    0.859178    0.954747
100      0.918812    0.877931    0.955212
END

# The look that all plots share.
text_colour = '#222222'
faint = '#555555'
set style line 1000 linecolor rgb '#e2e2e2' linewidth 1 dashtype solid
set grid xtics ytics linestyle 1000
set border 3 linecolor rgb faint
set tics nomirror out scale 0.5 textcolor rgb text_colour
set xtics offset 0, 0.2
unset mxtics
unset mytics
set errorbars 0
set pointintervalbox 0 # or gnuplot 6 draws a second, blank marker under each one

set multiplot
set label 'Speed-up over bfs on maze' noenhanced at screen 0.021, 0.966 font ',18' textcolor rgb text_colour
set label 'warm mode, distance only; medians with 95% intervals; AMD EPYC, avx2' noenhanced at screen 0.021, 0.929 font ',13' textcolor rgb faint
set key Left reverse samplen 2 textcolor rgb text_colour

set margins screen 0.1536, screen 0.9786, screen 0.5928, screen 0.8966
set logscale x
set xrange [4.43536 : 112.73]
set xtics noenhanced ('5' 5, '7' 7, '10' 10, '14' 14, '20' 20, '28' 28, '40' 40, '56' 56, '75' 75, '100' 100)
set logscale y
set yrange [0.56392 : 24.091]
set ytics ('1×' 1, '2×' 2, '5×' 5, '10×' 10, '20×' 20)
set label 'speed-up' at screen 0.034, graph 0.5 center rotate by 90 textcolor rgb faint
plot $line9 using 1:2:3:4 with yerrorlines linestyle 9 notitle, \
     $line8 using 1:2:3:4 with yerrorlines linestyle 8 notitle, \
     $line7 using 1:2:3:4 with yerrorlines linestyle 7 notitle, \
     $line6 using 1:2:3:4 with yerrorlines linestyle 6 notitle, \
     $line5 using 1:2:3:4 with yerrorlines linestyle 5 notitle, \
     $line4 using 1:2:3:4 with yerrorlines linestyle 4 notitle, \
     $line3 using 1:2:3:4 with yerrorlines linestyle 3 notitle, \
     $line2 using 1:2:3:4 with yerrorlines linestyle 2 notitle, \
     $line1 using 1:2:3:4 with yerrorlines linestyle 1 notitle, \
     keyentry with linespoints linestyle 1 title name1 at screen 0.096, 0.105, \
     keyentry with linespoints linestyle 2 title name2 at screen 0.096, 0.069, \
     keyentry with linespoints linestyle 3 title name3 at screen 0.096, 0.033, \
     keyentry with linespoints linestyle 4 title name4 at screen 0.415, 0.105, \
     keyentry with linespoints linestyle 5 title name5 at screen 0.415, 0.069, \
     keyentry with linespoints linestyle 6 title name6 at screen 0.415, 0.033, \
     keyentry with linespoints linestyle 7 title name7 at screen 0.735, 0.105, \
     keyentry with linespoints linestyle 8 title name8 at screen 0.735, 0.069, \
     keyentry with linespoints linestyle 9 title name9 at screen 0.735, 0.033

# The lower panel.
unset label
set margins screen 0.1536, screen 0.9786, screen 0.2266, screen 0.5304
set logscale x
set xrange [4.43536 : 112.73]
set xtics noenhanced ('5' 5, '7' 7, '10' 10, '14' 14, '20' 20, '28' 28, '40' 40, '56' 56, '75' 75, '100' 100)
set logscale y
set yrange [0.62418 : 1.7198]
set ytics ('0.8×' 0.8, '1×' 1, '1.2×' 1.2, '1.4×' 1.4, '1.6×' 1.6)
set label 'board size N' noenhanced at graph 0.5, screen 0.158 center textcolor rgb faint
set label 'near 1×, enlarged' at screen 0.034, graph 0.5 center rotate by 90 textcolor rgb faint
plot $line9 using 1:2:3:4 with yerrorlines linestyle 9 notitle, \
     $line8 using 1:2:3:4 with yerrorlines linestyle 8 notitle, \
     $line7 using 1:2:3:4 with yerrorlines linestyle 7 notitle
unset multiplot
unset output
